name: Kissel
description: Everyone dresses every field, a first pass is final, and every card left is paid for.

players: 5-7
deck:
  remove: [2, 3, 4]
deal:
  packets: [3, 2]
trump:
  bisefi_buys: true
  bisefi_price: 0
board:
  fields: [ace, king, queen, jack, pamfill, ten]
  dressing: everyone
  stake: 1
  pamfill_collects_twice: true
pukk:
  dressed_by: everyone      # with seven players too
  stake: 1
  won_by: vying
  sixes_high: true
  pamfill: breaks_ties      # his words could also mean beats_same_size
  pamfill_as_six: true      # he reports that some forbid it
  least_set: any            # and that some ask for two sixes
  rejoin: false
  last_two_show: true
  last_two_at_once: true
  refund: false
  max_laps: unlimited
play:
  next_card_free: false
  chips_per_card: 1
table:
  direction: clockwise

source:
  author: Robert Kissel
  title: "„Púkk“, pagat.com"
  year: 1995
  url: https://www.pagat.com/stops/pukk.html
  states:
    - players, deck.remove, deal.packets, deal.rotation, table.direction
    - trump.turned_card, trump.bisefi_buys, trump.bisefi_price
    - board.fields, board.dressing, board.stake, board.honours, board.carries_over
    - board.pamfill_collects_twice, pukk.dressed_by, pukk.stake, pukk.won_by
    - pukk.set_ranking, pukk.sixes_high, pukk.needs_set, pukk.bidding, pukk.may_pass, pukk.rejoin
    - pukk.max_laps, pukk.last_two_show, pukk.last_two_at_once
    - play.who_leads, play.any_lead, play.run, play.card_order, play.pamfill_plain
    - play.chips_per_card, play.next_card_free
  disputes: [pukk.least_set, pukk.pamfill_as_six]
  implies:
    - deal.stock, trump.bought_card, pukk.pamfill, pukk.best_set_only, pukk.refund
    - pukk.showdown, pukk.carries_over, play.must_follow, play.trump_plain
