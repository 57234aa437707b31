const PATHS = {
  rules: "M12 6C10 4.5 6.5 4 3 4.5v14c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5v-14c-3.5-.5-7 0-9 1.5v14",
  ask: "M12 3a9 9 0 0 0-7.8 13.5L3 21l4.5-1.2A9 9 0 1 0 12 3M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2.9-1.2 1.6m0 3v.1",
  score: "M4 7c0-4 16-4 16 0S4 11 4 7v5c0 4 16 4 16 0V7M4 12v5c0 4 16 4 16 0v-5",
  play: "M10 3.5l10.5 2.2-3.2 15L6.8 18.5zM7.5 6 3 7.3l2.2 8M14.3 9l1.6 3.6-2.9 2.6-1.6-3.6z",
  ours: "M3 11l9-8 9 8M5 9.5V21h14V9.5M12 17.5c-5-3-3-7 0-4.8 3-2.2 5 1.8 0 4.8",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  down: "M6 9l6 6 6-6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-3",
  redo: "m16 4 5 5-5 5m5-5H10a6 6 0 0 0 0 12h3",
  more: "M4 6h16M4 12h16M4 18h16",
  back: "m15 5-7 7 7 7",
  crown: "M4.5 16 3 6.5l5 4L12 4l4 6.5 5-4-1.5 9.5zM5 20h14",
  save: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  open: "M3 19V5h6l2 3h10v11z",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  compare: "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  large: "M4 9V4h5M20 9V4h-5M4 15v5h5m11-5v5h-5",
  hide: "M3 12c5-8 13-8 18 0-5 8-13 8-18 0m6.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M4 20 20 4",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
