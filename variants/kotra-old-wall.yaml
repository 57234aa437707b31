name: Kotra with the old wall
description: By a very old Icelandic rule, a wall of six points may not be broken.
extends: kotra

points:
  wall: unbreakable

source:
  author: Ólafur Davíðsson
  title: Íslenzkar skemtanir, 311
  partial: true
  disputes: [points.wall]
