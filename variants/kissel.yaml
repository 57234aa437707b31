name: Kissel
description: Everyone dresses every field. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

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
  states: [board.fields, board.dressing, pukk.dressed_by]
