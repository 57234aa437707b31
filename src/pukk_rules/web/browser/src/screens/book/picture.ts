// An evening's result as a picture, for the family's chat.
import type { Summary } from "../../engine/bridge";
import { send } from "../../state/files";
import { gameName, signed, t } from "../../words";
import { dateOf, headline } from "./pages";

const [WIDTH, TOP, ROW, MARGIN] = [1080, 520, 96, 90];
const [FELT, GOLD, CREAM, INK, RED] = ["#17442f", "#ecc56e", "#fdf8ec", "#2a2118", "#98202a"];

export async function sendPicture(page: Summary) {
  const height = TOP + ROW * page.results.length + 190;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const middle = WIDTH / 2;

  function box(colour: string, x: number, y: number, tall: number, radius: number) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, WIDTH - 2 * x, tall, radius);
    pen.fill();
  }

  /** Words that are too long for their room are made smaller. */
  function write(words: string, x: number, y: number, size: number, room = WIDTH - 2 * MARGIN) {
    const font = (size: number) => `600 ${size}px Headings, Georgia, serif`;
    pen.font = font(size);
    pen.font = font(Math.min(size, (size * room) / pen.measureText(words).width));
    pen.textAlign = x === middle ? "center" : x < middle ? "left" : "right";
    pen.fillText(words, x, y);
  }

  box(FELT, 0, 0, height, 0);
  box(GOLD, 24, 24, height - 48, 36);
  box(FELT, 28, 28, height - 56, 32);
  pen.fillStyle = GOLD;
  pen.fill(new Path2D("M470 200 456 104l47 38 37-62 37 62 47-38-14 96zM470 212h140v16H470z"));
  write(`${gameName(page.game)} · ${dateOf(page)}`, middle, 310, 44);
  pen.fillStyle = CREAM;
  write(headline(page), middle, 425, 96);
  box(CREAM, MARGIN - 20, TOP - 30, ROW * page.results.length + 60, 32);
  for (const [at, { place, player, standing }] of page.results.entries()) {
    const y = TOP + ROW * at;
    if (place === 1) box(GOLD, MARGIN, y + 4, ROW - 8, 20);
    pen.fillStyle = place === 1 ? INK : RED;
    write(String(place), MARGIN + 30, y + 66, 50);
    pen.fillStyle = INK;
    write(player, MARGIN + 120, y + 66, 50, 570);
    write(signed(standing), WIDTH - MARGIN - 30, y + 66, 56, 160);
  }
  pen.fillStyle = GOLD;
  const rounds = page.rounds > 0 ? [t("app.book.rounds", { n: page.rounds })] : [];
  write([page.rules, ...rounds].join(" · "), middle, height - 80, 36);

  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  const name = `${page.game}-${page.date ?? ""}.png`;
  if (picture) await send(new File([picture], name, { type: "image/png" }));
}
