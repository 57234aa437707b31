format: 1
game: pukk
players: [Anna, "Jón #2", Björn og Dóra]
seed: 1
chips:
  "Jón #2": 31
variant:
  format: 1
  game: pukk
  players: [2, 3, 4, 5, 6, 7]
  deck:
    remove: [2, 3, 4, 5]
    close_gaps: true
  deal:
    packets: [1, 1, 1, 1, 1]
  board:
    fields: [pamfill, ace, king, queen, jack, ten]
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
  play:
    slip_under: true
    slip_by: anyone
    slip_to_go_out: false
    next_card_free: false
    chips_per_card: 1
  chips:
    when_broke: borrow
  house_rules:
    - slip_under bannað
  source:
    - title: "„Púkk“"
      author: Ester Sveinbjarnardóttir
      year: 2007
      states: [board.dressing, board.fields, board.honours, board.must_claim, board.pamfill_collects_twice, board.stake, chips.when_broke, deal.packets, deck.remove, play.chips_per_card, play.one_slip, play.run, play.slip_to_go_out, play.who_leads, players, pukk.dressed_by, pukk.stake, pukk.ties_share, pukk.won_by, table.ending, table.leaving, trump.turned_card]
      implies: [board.unowned, deck.close_gaps, play.must_follow, play.slip_by, pukk.needs_set, pukk.pamfill, pukk.sixes_threshold, table.taking_field]
      disputes: [play.next_card_free, play.slip_under]
rounds: []
