ruleset: lost
format: 1

# For somebody who is filling in a sheet for the first time.
labels:
  nature: {note: Leave this as Changeling unless staff have agreed otherwise.}
  seeming: {note: What your time in Faerie made of you. It gives a free dot and one favoured Regalia.}
  kith: {note: The work that you were put to there. You can do without one.}
  court: {note: The season whose people took you in. You can join one later.}
  needle: {note: The face that you show the world. Living up to it brings Willpower back.}
  thread: {note: What keeps you going when it hurts.}
  regalia: {note: A second family of Contracts that comes easily to you.}
  concept: {note: Who you are in a few words.}
  mask: {note: How you look to mortals.}
  mien: {note: How you look to the fae.}
  background: {note: Who you were and how you got out.}
  frailties: {note: Taboos and banes. There are none before Wyrd 2.}
