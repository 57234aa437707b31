"""The app under WebDriver. Every click and key is a real one, and none is given twice."""

from app.driver import UNHURRIED
from selenium.common import exceptions
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from pukk_rules import Text

PATIENCE = 120  # seconds. Only a failure waits so long.
# The page was being drawn or replaced, so nothing was done.
NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
)
FIND = """
const [selector, words, index] = arguments;
const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
const says = (each) => `${each.getAttribute("aria-label") ?? ""} ${each.textContent}`.includes(words);
const found = [...top.querySelectorAll(selector)]
  .filter((each) => says(each) && !each.disabled && each.checkVisibility())[index];
found?.scrollIntoView({ block: "center", behavior: "instant" });
return found;
"""
COLLECT_ERRORS = """
const note = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n` };
console.error = note;
addEventListener("error", (event) => note(event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""


class Phone:
    def __init__(self, driver, address):
        self.driver, self.run = driver, driver.execute_script
        driver.set_window_size(500, 900)  # Firefox goes no narrower
        driver.get(address)
        self._arrive()

    def _arrive(self):
        self.until("!window.leaving && document.querySelector('nav')")
        self.run(UNHURRIED + COLLECT_ERRORS)

    def wait(self, attempt, what):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.1, NOT_YET).until(lambda _: attempt())
        except exceptions.TimeoutException:
            shown = self.run("return document.body.innerText")
            raise TimeoutError(f"{what}, on a screen that says:\n{shown}") from None

    def until(self, condition):
        self.wait(lambda: self.run(f"return Boolean({condition})"), condition)

    def find(self, selector, words="", index=0):
        """What is shown and says `words`, in the dialog if one is open."""
        return self.wait(lambda: self.run(FIND, selector, words, index), (selector, words))

    def click(self, selector, words="", index=0):
        def attempt():
            if found := self.run(FIND, selector, words, index):
                found.click()
            return found

        self.wait(attempt, (selector, words))

    def press(self, *names):
        """Buttons, by their key or their words."""
        for name in names:
            self.click("button", say(name) if name.startswith("app.") else name)

    def tab(self, name):
        self.click("nav a", say(f"app.tab.{name}"))
        self.find(f"main.{name}")

    def type(self, selector, text, index=0):
        field = self.find(selector, index=index)
        field.clear()
        field.send_keys(text)
        self.wait(lambda: field.get_property("value") == text, text)  # WebKit types on its own time
        return field

    def escape(self):
        self.driver.switch_to.active_element.send_keys(Keys.ESCAPE)
        self.until("!document.querySelector('dialog[open]')")

    def pick(self, rules):
        self.click(".chosen")
        self.click("dialog label", rules)
        self.press("app.done")
        self.until("!document.querySelector('dialog[open]')")

    def stored(self, name):
        return self.run(f"return localStorage[`pukk:${{location.pathname}}:{name}`]")

    def ask(self, question):
        self.tab("ask")
        self.type("[type=search]", question).send_keys(Keys.ENTER)

    def reload(self, by=None):
        """As a person would. WebDriver's own refresh goes past the cache in Firefox."""
        self.run("window.leaving = true")
        self.press(by) if by else self.run("setTimeout(() => location.reload())")
        self._arrive()

    def errors(self):
        return self.run("return sessionStorage.errors ?? ''")


def say(key):
    return Text(key).say("en")
