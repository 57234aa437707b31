format: 1
game: pukk
players: [Anna, Björn, Dóra, Einar, Fríða]
seed: 2026
dealer: Anna
owners:
  king: Anna
chips:
  Anna: 31
board:
  pukk: 5
variant:
  format: 1
  game: pukk
  name: Jólin hjá ömmu
  description: Every kind of key that format 1 has.
  players: [4, 5, 6, 7]
  deck:
    remove: [2, 3, 4, 5]
  deal:
    packets: [3, 2]
  trump:
    bisefi_buys: true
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
    rejoin: true
    last_two_show: true
    max_laps: unlimited
  play:
    slip_under: true
    next_card_free: true
    chips_per_card: 1
  chips:
    start: 30
  with_players:
    4:
      board:
        unowned: shared_out
      source:
        - author: Afi
          implies: [board.unowned]
    5:
      board:
        fields: [ace, king, queen, jack, pamfill]
      source:
        - title: "„Íslenzk spil I“, Reykjalundur"
          year: 1954
          url: "https://timarit.is/page/6334183"
          states: [board.fields]
    7:
      board:
        fields: [ace, king, queen, jack, pamfill, ten, nine]
      pukk:
        dressed_by: everyone
      source:
        - title: "„Púkk“, Húsfreyjan"
          year: 1969
          url: "https://timarit.is/page/5398672"
          partial: true
          states: [board.fields]
          implies: [pukk.dressed_by]
  house_rules:
    - Sá sem gefur vitlaust vaskar upp.
  source:
    - title: Minnisbók
      author: Amma
      year: 1990
      url: "https://example.org/amma"
      partial: true
      states: [chips.start, deal.rotation]
      disputes: [play.slip_under]
    - author: Afi
    - title: "„Púkk“, Húsfreyjan"
      year: 1969
      url: "https://timarit.is/page/5398672"
      partial: true
    - title: "„Íslenzk spil I“, Reykjalundur"
      year: 1954
      url: "https://timarit.is/page/6334183"
      states: [board.carries_over, board.dressing, board.fields, board.honours, board.stake, deal.packets, play.chips_per_card, play.next_card_free, play.run, play.who_leads, pukk.bidding, pukk.carries_over, pukk.dressed_by, pukk.max_laps, pukk.needs_set, pukk.set_ranking, pukk.sixes_high, pukk.stake, pukk.ties_share, pukk.won_by, trump.bisefi_buys, trump.turned_card]
      implies: [board.pamfill_collects_twice, play.must_follow, pukk.last_two_show, pukk.pamfill, pukk.rejoin, pukk.spare_amount, trump.bisefi_price, trump.turned_honour]
rounds:
  - hands:
      Anna: JC QC 7D 10D 9H
      Björn: AC AD JH 9S KS
      Dóra: KC 6D 6H KH 6S
      Einar: 8C 10C 8D 8S AS
      Fríða: 9C QD 10H QH 10S
    turned: JD
    moves:
      - Anna: buy
      - Björn: pass
      - Dóra: pukk
      - Björn: pukk
      - Einar: pass
      - Fríða: pass
      - Anna: pukk
      - Björn: pukk
      - Dóra: pass
      - Anna: pass
      - Björn: play 9S
      - Einar: pass
      - Fríða: play 10S
      - Fríða: play QD
      - Anna: slip JD
      - Fríða: play QH
      - Björn: slip JH
      - Dóra: play KH
      - Dóra: play KC
      - Anna: slip QC
      - Björn: play AC
      - Björn: play AD
      - Björn: play KS
  - leave: Björn
  - join: Jón
  - take: {Jón: ace}
  - hands:
      Anna: 10C AC QD JH AS
      Dóra: 6C 8C 8D 7H AH
      Einar: JC KC AD JS KS
      Fríða: 6H 10H 7S 10S QS
      Jón: 7D 9D 8H QH KH
    turned: 7C
    moves:
      - Einar: pass
      - Fríða: pukk
      - Einar: pukk
      - Jón: pass
      - Anna: pukk
      - Dóra: pukk
