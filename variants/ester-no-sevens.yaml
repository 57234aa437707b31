name: Ester 2007, without sevens
description: Some families took the sevens out as well.
extends: ester

players: 2-6                # 32 cards do not go round seven
deck:
  remove: [2, 3, 4, 5, 7]

source:
  author: Ester Sveinbjarnardóttir
  title: "„Púkk“"
  year: 2007
  states: [deck.remove]
  implies: [players]
