name: spilareglur.is
description: The deck shrinks with the table. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

deck:
  remove: [2, 3, 4]
board:
  fields: [ace, king, queen, jack, ten, pamfill]
  dressing: owner
  stake: 1
  unowned: everyone
play:
  slip_under: true
  chips_per_card: 1
chips:
  start: 80

with_players:
  5:
    deck: {remove: [2, 3, 4, 5, 6]}
  6:
    deck: {remove: [2, 3, 4, 5]}
    pukk: {dressed_by: everyone, stake: 1}   # only sometimes, says the source
    source:
      title: "„Púkk“, spilareglur.is"
      url: https://www.spilareglur.is/Púkk
      partial: true
      states: [deck.remove, pukk.stake]
      disputes: [pukk.dressed_by]
  7:
    pukk: {dressed_by: spare_player}

source:
  title: "„Púkk“, spilareglur.is"
  url: https://www.spilareglur.is/Púkk
  partial: true
  states:
    - deck.remove, board.fields, board.dressing, board.stake, board.unowned
    - pukk.dressed_by, play.chips_per_card
  implies: [chips.start, play.slip_under]
