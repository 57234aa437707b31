name: Kotra with foreign twelves
description: An opening 6-6 may bring out four men, by a rule said not to be Icelandic.
extends: kotra

start:
  opening_twelves: four_men

source:
  author: Ólafur Davíðsson
  title: Íslenzkar skemtanir, 311
  partial: true
  disputes: [start.opening_twelves]
