format: 1
game: kotra
players: [Anna, Björn]
seed: 2026
variant:
  format: 1
  game: kotra
  name: Kotra with the old wall
  description: "By a very old Icelandic rule, a wall of six points may not be broken."
  start:
    first: lower_die
    opening_twelves: one_man
  points:
    first_point: 12
    men_out: 5
    wall: unbreakable
  entry:
    hits: true
  wins:
    bearing_off: 2
    jan: 15
    meistari: 13
    stutti_mukur: 7
    langi_mukur: 5
    langi_hryggur: 3
  source:
    - title: "Íslenzkar skemtanir, 311"
      author: Ólafur Davíðsson
      partial: true
      states: [move.blocked, move.steps, points.first_point, points.men_out]
      disputes: [points.wall, start.opening_twelves]
    - title: Hugur og hönd
      year: 1977
      url: "https://timarit.is/page/7225440"
      partial: true
      states: [move.hit, start.first, start.setup]
      implies: [entry.first, entry.hits, move.compulsion]
    - title: "third-hand summaries of W. Fiske, Chess in Iceland (1905), 348-352"
      author: Ludii
      partial: true
      states: [wins.bearing_off, wins.jan, wins.langi_hryggur, wins.langi_mukur, wins.meistari, wins.stutti_mukur]
      implies: [end.bearing_off]
turns:
  - {dice: 5-1, move: 1-6 1-2}
  - {dice: 6-3, move: 1-7 7-10}
  - {dice: 2-1, move: 2-4 6-7}
  - {dice: 4-4, move: 1-5 10-14 14-18 18-22}
  - {dice: 3-2}
