ruleset: dreaming
format: 1

# For somebody who is filling in a sheet for the first time.
labels:
  kind: {note: Leave this as Changeling unless staff have agreed otherwise.}
  kith: {note: The kind of faerie that you are.}
  seeming: {note: How young your fae self is at heart.}
  legacies: {note: "Two words for your better and worse natures, such as Wayfarer and Rogue."}
  antithesis: {note: An everyday thing that crushes your spirit.}
  house: {note: Only for those of a noble line.}
  mask: {note: How you look to mortals.}
  mien: {note: How you look to the fae.}
  treasured cantrip: {note: Only if you have a Treasure.}
