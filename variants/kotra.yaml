game: kotra
name: Kotra
description: The common game. A wall may be broken, and an opening 6-6 moves one man.

start:
  first: lower_die
  opening_twelves: one_man
points:
  first_point: 12
  men_out: 5
  wall: breakable
entry:
  hits: true                # our reading: Ludii's summary says no
wins:
  bearing_off: 2
  jan: 15
  meistari: 13
  stutti_mukur: 7
  langi_mukur: 5
  langi_hryggur: 3

source:
  - author: Ólafur Davíðsson
    title: Íslenzkar skemtanir, 311
    partial: true           # one page of a longer account
    states: [points.first_point, points.men_out, points.passing, move.steps, move.blocked]
    disputes: [start.opening_twelves, points.wall]
  - title: Hugur og hönd
    year: 1977
    url: https://timarit.is/page/7225440
    partial: true
    states: [start.first, start.setup, move.hit]
    implies: [entry.first, entry.hits, move.compulsion]
  - author: Ludii
    title: Kotra (cf. W. Fiske, Chess in Iceland, 1905, 348-352)   # a third-hand summary of it
    partial: true
    states: [wins.bearing_off]
    implies: [end.bearing_off]
  - author: Ludii
    title: Piprjall.lud     # the scores of the sister game piprjall
    partial: true
    implies: [wins.jan, wins.meistari, wins.stutti_mukur, wins.langi_mukur, wins.langi_hryggur]
