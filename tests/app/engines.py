"""WebKit, Firefox and Chromium under WebDriver, each with a new profile and no calls to home."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true", TZ="UTC")

# Pyodide calls its C functions in another way when it is told that it is on an iPhone.
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/18.6 Mobile/15E148 Safari/604.1"
)
NO_DESKTOP = {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
CHROMIUM_FLAGS = [
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *["--no-sandbox"] * (os.geteuid() == 0),  # or it will not start as root
]
FIREFOX_SETTINGS = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # the app is reached by its number
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


def program(name):
    if not (found := shutil.which(name)):
        raise FileNotFoundError(f"{name} is not on the PATH. .ci/app installs it.")
    return found


@contextmanager
def screen():
    """WebKitGTK cannot run without one."""
    with subprocess.Popen(
        [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    [browser] = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = str(browser)
    options.arguments.extend(["--automation", f"--user-agent={IPHONE}"])
    with screen() as display:
        env = os.environ | {"DISPLAY": display} | NO_DESKTOP
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.preferences.update(FIREFOX_SETTINGS)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.arguments.extend(CHROMIUM_FLAGS)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


ENGINES = {"webkit": webkit, "firefox": firefox, "chromium": chromium}
