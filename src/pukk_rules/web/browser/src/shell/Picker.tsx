import { Button, Options, Segments } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { atTable, choose, chooseGame, current, rulebooks, seat } from "../state/rules";
import { gameName, t } from "../words";

const GAMES = ["pukk", "kotra"];
const booksOf = (game: string) => rulebooks.value.filter((each) => each.game === game);

function spanned(sizes: number[]) {
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return most - least < sizes.length ? `${least}–${most}` : sizes.join(", ");
}

export function TableSize() {
  const { sizes } = current.value;
  return sizes.length < 2 ? null : (
    <Segments
      legend={t("app.tonight")}
      options={sizes.map((size) => [size, String(size)])}
      value={atTable.value.players}
      pick={seat}
    />
  );
}

export function Picker({ close }: { close: () => void }) {
  return (
    <Dialog title={t("app.picker")} close={close}>
      <Segments
        legend={t("app.game")}
        options={GAMES.map((game) => [game, gameName(game)])}
        value={current.value.game}
        pick={chooseGame}
      />
      <TableSize />
      <Options
        legend={t("app.whose")}
        options={booksOf(current.value.game).map((each) => [
          each.id,
          <>
            <b>{each.title}</b>
            <small>
              {each.sizes.length > 1 && (
                <b>{t("app.players.range", { sizes: spanned(each.sizes) })}. </b>
              )}
              {each.own ? t("app.kept-here") : each.description}
            </small>
          </>,
        ])}
        value={current.value.id}
        pick={choose}
      />
      <div class="buttons stuck">
        <Button main onClick={close}>
          {t("app.done")}
        </Button>
      </div>
    </Dialog>
  );
}
