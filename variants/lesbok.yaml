name: Lesbók 1944
description: No fives, and no buying. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

deck:
  remove: [2, 3, 4, 5]
trump:
  bisefi_buys: false
chips:
  start: 50

source:
  title: "„Tvö vinsæl jólaspil“, Lesbók Morgunblaðsins"
  year: 1944
  url: https://timarit.is/page/3275874
  partial: true
  states: [chips.start]
  implies: [deck.remove, trump.bisefi_buys]
