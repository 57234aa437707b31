name: Ester 2007
description: A childhood Christmas game. Owners pay when a card is shown, and two sixes take the púkk.

players: 2-7
deck:
  remove: [2, 3, 4, 5]
  close_gaps: true
deal:
  packets: [1, 1, 1, 1, 1]
board:
  fields: [pamfill, ace, king, queen, jack, ten]   # Pamfíll first: someone always owns it
  dressing: on_claim
  unowned: nobody
  stake: 1
  must_claim: true
  pamfill_collects_twice: true
pukk:
  dressed_by: everyone
  stake: 1
  won_by: sixes
  pamfill: wild
  pamfill_as_six: true
play:
  slip_under: true          # families quarrelled over this
  slip_by: anyone
  slip_to_go_out: false
  next_card_free: false     # and over this
  chips_per_card: 1
chips:
  when_broke: borrow
table:
  direction: clockwise

source:
  author: Ester Sveinbjarnardóttir
  title: "„Púkk“"
  year: 2007
  states:
    - players, deck.remove, deck.small_table, deal.packets, trump.turned_card
    - board.fields, board.owners, board.dressing
    - board.stake, board.honours, board.must_claim, board.pamfill_collects_twice
    - pukk.dressed_by, pukk.stake, pukk.won_by, pukk.pamfill, pukk.pamfill_as_six, pukk.ties_share
    - play.who_leads, play.any_lead, play.run, play.one_slip, play.slip_to_go_out
    - play.chips_per_card
    - chips.when_broke, table.leaving, table.sulkers_king, table.ending, table.direction
  disputes: [play.slip_under, play.next_card_free]
  implies:
    - deck.close_gaps, board.unowned, pukk.needs_set, pukk.sixes_threshold
    - play.slip_by, play.must_follow, table.taking_field
