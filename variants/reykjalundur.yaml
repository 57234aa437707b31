name: Reykjalundur 1954
description: The old game, with piles on the board and vying for the púkk.

players: 5-7
deck:
  remove: [2, 3, 4]
deal:
  packets: [3, 2]
trump:
  bisefi_buys: true         # the seven of trumps may buy the turned card
  bisefi_price: 0
  turned_honour: stays
board:
  fields: [ace, king, queen, jack, pamfill, ten]
  dressing: owner
  stake: 1
  pamfill_collects_twice: true
pukk:
  dressed_by: everyone
  stake: 1
  won_by: vying
  sixes_high: true
  pamfill: breaks_ties
  pamfill_as_six: true
  least_set: any
  rejoin: true
  last_two_show: true
  max_laps: unlimited
play:
  next_card_free: true
  chips_per_card: 1

with_players:
  5:
    board: {fields: [ace, king, queen, jack, pamfill]}
  7:
    pukk: {dressed_by: spare_player}   # the seventh has no field, and dresses the púkk alone

source:
  - title: "„Íslenzk spil I“, Reykjalundur"
    year: 1954
    url: https://timarit.is/page/6334183
    states:
      - players, deck.remove, deal.packets, trump.turned_card, trump.bisefi_buys
      - board.fields, board.dressing, board.stake, board.honours, board.carries_over
      - pukk.dressed_by, pukk.stake, pukk.won_by, pukk.sixes_high, pukk.max_laps, pukk.last_two_show
      - pukk.needs_set, pukk.bidding, pukk.set_ranking, pukk.ties_share, pukk.carries_over
      - pukk.may_pass, pukk.least_set, pukk.pamfill_as_six, play.lead_advice, play.card_order
      - play.who_leads, play.run, play.next_card_free, play.chips_per_card
    implies:
      - trump.bisefi_price, trump.turned_honour, board.pamfill_collects_twice
      - pukk.pamfill, pukk.rejoin, pukk.spare_amount, play.must_follow
      - board.own_field, play.any_lead
  - title: "„Spilin tilheyrðu jólum“, Lifðu núna"   # quotes an informant of the National Museum
    url: https://lifdununa.is/grein/spilin-tilheyrdu-jolum
    supports: [pukk.spare_amount]
  - author: Robert Kissel
    title: "„Púkk“, pagat.com"
    year: 1995
    url: https://www.pagat.com/stops/pukk.html
    supports: [trump.bisefi_price, board.pamfill_collects_twice]
