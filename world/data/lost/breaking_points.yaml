ruleset: lost
format: 1

# The game raises `touchstone lost` and any trigger named `wyrd <rating>` by itself.
triggers:
  doubted: {severity: 1, suffered: true, text: A stranger says that your past never happened}
  day alone: {severity: 1, text: A whole day passes with no company}
  small promise: {severity: 1, text: You go back on a small promise}
  fetch: {severity: 1, suffered: true, text: You set eyes on your fetch for the first time}
  dismissed: {severity: 2, suffered: true, text: Someone in authority says that your past never happened}
  dreams: {severity: 2, suffered: true, text: Someone has meddled with your dreams}
  week alone: {severity: 2, text: A week passes with no company}
  disbelieved: {severity: 3, suffered: true, text: Someone you trust says that your past never happened}
  touchstone lost: {severity: 3, suffered: true, text: You lose a touchstone}
  betrayed: {severity: 3, suffered: true, text: An oath sworn to you is broken}
  wyrd 3: {severity: 3, text: Your Wyrd rises to 3}
  killing: {severity: 4, text: You kill without meaning to}
  oathbreaking: {severity: 4, text: You break an oath}
  bereaved: {severity: 4, suffered: true, text: One of your family dies}
  month alone: {severity: 4, text: A month passes with no company}
  wyrd 6: {severity: 4, text: Your Wyrd rises to 6}
  murder: {severity: 5, text: You kill on purpose}
  torture: {severity: 5, text: "Torture, given or suffered"}
  arcadia: {severity: 5, text: You stand in Arcadia again}
  gentry: {severity: 5, suffered: true, text: You come face to face with the Gentry}
  touchstone killed: {severity: 5, text: You kill your own touchstone}
  wyrd 10: {severity: 5, text: Your Wyrd rises to 10}
  curse: {severity: null, text: Your seeming's curse catches you}

situations:
  durance: {dice: 3, text: It is like something from your durance}
  forced: {dice: 3, text: You were made to do it}
  cares: {dice: 2, text: It touches something that you care about deeply}
  kin: {dice: 2, text: Your family is caught up in it}
  coerced: {dice: 1, text: You acted under threat}
  needle: {dice: -1, text: It is true to your Needle}
  thread: {dice: -1, text: It is true to your Thread}
  absent: {dice: -1, text: You were not there}
  accident: {dice: -2, text: It was pure mischance}
  stranger: {dice: -2, text: Only a stranger suffered}
  defiance: {dice: -3, text: You did it to defy the Gentry}
