name: Ester 2007, without slipping
description: Many forbid slipping a card under, to keep the peace.
extends: ester

play:
  slip_under: false

source:
  author: Ester Sveinbjarnardóttir
  title: "„Púkk“"
  year: 2007
  states: [play.slip_under]
