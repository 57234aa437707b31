import { useState } from "preact/hooks";
import type { Ruling, Step, Term } from "../engine/bridge";
import { capitalised } from "../words";

/** A source's address, as a link that shows only the host. */
export function Link({ url }: { url: string | null }) {
  const host = url?.match(/^https?:\/\/([^/]+)/)?.[1];
  return url && host ? (
    <a href={url} target="_blank" rel="noreferrer">
      {host}
    </a>
  ) : null;
}

/** A rule. Its mark tells how it is known, and opens its source. */
export function Rule({ ruling }: { ruling: Ruling }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {ruling.text}{" "}
      <button
        type="button"
        class={`mark ${ruling.basis}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {ruling.mark}
      </button>
      {open && (
        <small class="grounds">
          {ruling.grounds} <Link url={ruling.url} />
        </small>
      )}
    </>
  );
}

export function Rulings({ rulings }: { rulings: Ruling[] }) {
  return rulings.length === 0 ? null : (
    <ul class="rulings">
      {rulings.map((ruling) => (
        <li key={ruling.key + ruling.text}>
          <Rule ruling={ruling} />
        </li>
      ))}
    </ul>
  );
}

export function Steps({ steps }: { steps: Step[] }) {
  return (
    <ol class="steps">
      {steps.map(({ heading, rulings }) => (
        <li key={heading}>
          <h3>{heading}</h3>
          <Rulings rulings={rulings} />
        </li>
      ))}
    </ol>
  );
}

export function Terms({ terms }: { terms: Term[] }) {
  return terms.length === 0 ? null : (
    <dl class="terms">
      {terms.map(({ word, other, meaning }) => (
        <div key={word}>
          <dt>
            {capitalised(word)} {other !== word && <i>{other}</i>}
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
