ruleset: dreaming
format: 1

falling:
  levels: {5: 1, 10: 2, 20: 3, 30: 4, 40: 5, 50: 6, 60: 7}
  further_feet: 10
  most: 10
  soak_difficulty: 8

lifting:
  most_steps: 5
  feats:
    1: {name: crumple a can, pounds: 40}
    2: {name: smash a chair, pounds: 100}
    3: {name: kick in a wooden door, pounds: 250}
    # Provisional: this weight.
    4: {name: snap a two-by-four, pounds: 400}
    5: {name: force a steel fire door, pounds: 650}
    6: {name: hurl a motorcycle, pounds: 800}
    7: {name: flip a car, pounds: 900}
    8: {name: snap a thick lead pipe, pounds: 1000}
    9: {name: punch a hole in a concrete wall, pounds: 1200}
    10: {name: tear a steel drum apart, pounds: 1500}
    11: {name: punch a hole in inch-thick metal, pounds: 2000}
    12: {name: snap a lamp post, pounds: 3000}
    13: {name: hurl a car, pounds: 4000}
    14: {name: hurl a van, pounds: 5000}
    15: {name: hurl a truck, pounds: 6000}

# Speeds are in miles an hour.
vehicles:
  6 wheel truck: {name: 6-wheel truck, cruise: 60, top: 90, maneuverability: 3}
  bus: {cruise: 50, top: 100, maneuverability: 3}
  18 wheeler: {name: 18-wheeler, cruise: 60, top: 110, maneuverability: 4}
  sedan: {cruise: 70, top: 120, maneuverability: 5}
  minivan: {cruise: 70, top: 120, maneuverability: 6}
  compact: {cruise: 70, top: 130, maneuverability: 6}
  sporty compact: {cruise: 70, top: 140, maneuverability: 7}
  sport coupe: {cruise: 100, top: 150, maneuverability: 8}
  sports car: {cruise: 100, top: 170, maneuverability: 9}
  formula one: {name: Formula One, cruise: 140, top: 240, maneuverability: 10}
