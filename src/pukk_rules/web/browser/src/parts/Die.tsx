// Which of a die's nine spots each face has, row by row.
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, spent }: { face: number; spent?: boolean }) {
  return (
    <svg
      class={spent ? "die spent" : "die"}
      viewBox="-1 -1 4 4"
      role="img"
      aria-label={String(face)}
    >
      {SPOTS[face - 1]?.map((spot) => (
        <circle key={spot} cx={spot % 3} cy={Math.floor(spot / 3)} r="0.36" />
      ))}
    </svg>
  );
}
