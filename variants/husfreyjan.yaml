name: Húsfreyjan 1969
description: A seventh player owns the nine. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

with_players:
  7:
    board: {fields: [ace, king, queen, jack, pamfill, ten, nine]}
    pukk: {dressed_by: everyone}

source:
  title: "„Púkk“, Húsfreyjan"   # pp. 36-37, after the Spilabók of 1914
  year: 1969
  url: https://timarit.is/page/5398672
  partial: true
  states: [board.fields]
  implies: [pukk.dressed_by]
