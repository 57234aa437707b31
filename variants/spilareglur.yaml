name: spilareglur.is
description: The deck shrinks with the table. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

deck:
  remove: [2, 3, 4]
board:
  fields: [ace, king, queen, jack, ten, pamfill]
  unowned: everyone
play:
  slip_under: true
chips:
  start: 80

with_players:
  5:
    deck: {remove: [2, 3, 4, 5, 6]}
  6:
    deck: {remove: [2, 3, 4, 5]}

source:
  title: "„Púkk“, spilareglur.is"
  url: https://www.spilareglur.is/Púkk
  partial: true
  states: [deck.remove, board.fields, board.unowned]
  implies: [chips.start, play.slip_under]
