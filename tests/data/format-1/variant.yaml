format: 1
game: pukk
name: Jólin hjá ömmu
description: Every kind of key that format 1 has.
extends: husfreyjan
players: 4-7
deck:
  remove: [2, 3, 4, 5]
play.slip_under: já
chips: {start: 30}
with_players:
  4:
    board: {unowned: shared_out}
    source: {author: Afi, implies: [board.unowned]}
house_rules:
  - Sá sem gefur vitlaust vaskar upp.
source:
  - author: Amma
    title: Minnisbók
    year: 1990
    url: https://example.org/amma
    partial: true
    states: [chips.start, deal.rotation]
    disputes: play.slip_under
