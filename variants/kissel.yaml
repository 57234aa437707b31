name: Kissel
description: Everyone dresses every field. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

deck:
  remove: [2, 3, 4]
board:
  fields: [ace, king, queen, jack, pamfill, ten]
  dressing: everyone
pukk:
  dressed_by: everyone      # with seven players too

source:
  author: Robert Kissel
  title: "„Púkk“, pagat.com"
  url: https://gamesitereviews.biz/guides/202401/pukk-stops-group/   # a copy
  partial: true
  states:
    - deck.remove, deal.five_cards, board.fields, board.dressing, board.carries_over
    - pukk.dressed_by
