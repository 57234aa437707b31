name: Lesbók 1944
description: No fives, and no buying. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

players: 5-7
deck:
  remove: [2, 3, 4, 5]
trump:
  bisefi_buys: false
board:
  dressing: owner
  stake: 1
chips:
  start: 50                 # given as an example, and not as a rule

with_players:
  5:
    board: {fields: [ace, king, queen, jack, pamfill]}
  6:
    pukk: {dressed_by: everyone, stake: 1}

source:
  title: "„Tvö vinsæl jólaspil“, Lesbók Morgunblaðsins"
  year: 1944
  url: https://timarit.is/page/3275874
  partial: true
  states:
    - players, deal.five_cards, trump.turned_card
    - board.fields, board.owners, board.honours, board.carries_over
    - board.dressing, board.stake, pukk.dressed_by, pukk.stake
  implies: [deck.remove, trump.bisefi_buys, chips.start]
