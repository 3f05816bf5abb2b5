# A basketball court, laid out as pitch.yml is.
half_length: 14.3
half_width: 7.6
margin: 2.5
pixels_per_metre: 32
floor: [[218, 170, 112], [210, 160, 102]]
surround: [24, 84, 104]
band_metres: 0.55
ball: {colour: [232, 110, 30], radius: 0.15}
player_height: 2.05
period_labels: [1ST, 2ND, 3RD, 4TH]
tags_minutes: false

markings:
  - [[0, -7.6], [14.3, -7.6], [14.3, 7.6], [0, 7.6], [0, -7.6]]
  - [[14.3, -2.4], [8.5, -2.4], [8.5, 2.4], [14.3, 2.4]]
  - [[14.3, -6.7], [10, -6.7]]
  - [[14.3, 6.7], [10, 6.7]]
arcs:
  - {centre: [0, 0, 0], radius: 1.8, degrees: [-90, 90]}
  - {centre: [8.5, 0, 0], radius: 1.8, degrees: [90, 270]}
  - {centre: [12.7, 0, 0], radius: 7.24, degrees: [112, 248]}
  - {centre: [12.7, 0, 3.05], radius: 0.28, degrees: [0, 360]}
nets:
  - [[12.55, 0, 2.6], [12.85, 0, 2.6], [12.98, 0, 3.05], [12.42, 0, 3.05]]
frames:
  - [[13.1, -0.9, 2.9], [13.1, 0.9, 2.9], [13.1, 0.9, 3.95], [13.1, -0.9, 3.95], [13.1, -0.9, 2.9]]
  - [[13.1, 0, 3.3], [15.4, 0, 2.8], [15.6, 0, 0]]

attackers: [[-3, -4], [-2, 4], [3, -5], [4, 3], [-1, 0]]
defenders: [[-1.5, -3], [-0.5, 3.2], [3.8, -3.6], [4.6, 1.6], [1.5, 0.4]]

cameras:
  main: {view: far, follows: ball, at: [0, -24, 10], travels: [0.15, 0], metres_across: 23, aim: 1.2}
  low: {view: medium, follows: ball, at: [-5, -9, 2.4], travels: [1, 1], metres_across: 9.5, aim: 2.3}
  face: {view: close-up, follows: player, at: [-0.5, -4, 1.5], travels: [1, 1], metres_across: 1.8, aim: 1.66}

moves:
  three:
    event: three_pointer
    ball: [[-9, -5, 1, 1], [-6, 3, -4, 1], [-3.6, 6, 4.5, 1], [-1.4, 5.4, -2, 2.2], [-0.9, 8, -1.3, 4.8], [-0.5, 10.4, -0.6, 4.9], [0, 12.7, 0, 3.05], [0.7, 12.7, 0, 0]]
    struck: -1.4
    lead: 9
    takes: [[main, 12], [face, 3], [low, 4, -1.7], [face, 1.5]]
  dunk:
    event: dunk
    ball: &drive [[-9, -6, -2, 1], [-6, 2, 3, 1], [-3.4, 7, -4, 1], [-0.5, 12, -0.5, 2], [-0.2, 12.4, -0.2, 3.4], [0, 12.7, 0, 3.05], [0.6, 12.7, 0, 0]]
    struck: -0.5
    lead: 9
    takes: [[main, 12], [face, 3], [low, 4, -1.7], [face, 1.5]]
  layup:
    event: layup
    ball: *drive
    struck: -0.5
    lead: 9
    takes: [[main, 12], [face, 3]]
