name: Húsfreyjan 1969
description: A seventh player owns the nine. Read in part; the rest is borrowed from Reykjalundur.
extends: reykjalundur

players: 5-7
deck:
  remove: [2, 3, 4]
board:
  dressing: owner
  stake: 1
pukk:
  won_by: vying
  sixes_high: true
  last_two_show: true
  max_laps: unlimited
play:
  next_card_free: true
  chips_per_card: 1

with_players:
  7:
    board: {fields: [ace, king, queen, jack, pamfill, ten, nine]}
    pukk: {dressed_by: everyone}

source:
  title: "„Púkk“, Húsfreyjan"   # pp. 36-37, after the Spilabók of 1914
  year: 1969
  url: https://timarit.is/page/5398672
  partial: true
  states:
    - players, deck.remove, board.fields, board.dressing, board.stake
    - pukk.won_by, pukk.bidding, pukk.max_laps, pukk.last_two_show, pukk.ties_share
    - pukk.needs_set, pukk.set_ranking, pukk.sixes_high, pukk.carries_over
    - play.who_leads, play.run, play.chips_per_card, play.next_card_free
    - play.card_order, play.lead_advice
  implies: [pukk.dressed_by, play.any_lead]
