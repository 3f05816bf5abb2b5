# A soccer ground, in metres from the centre spot: x towards the goal attacked, y away from the cameras, z up.
# Markings, props and places are given for one end, and mirrored.
half_length: 52.5
half_width: 34
margin: 5
pixels_per_metre: 12
floor: [[62, 138, 58], [72, 152, 64]]
surround: [58, 128, 56]
band_metres: 5.25
ball: {colour: [255, 255, 255], radius: 0.17}
player_height: 2.0
keeper: [51.3, 0]
period_labels: [1ST, 2ND]
tags_minutes: true

markings:
  - [[0, -34], [52.5, -34], [52.5, 34], [0, 34], [0, -34]]
  - [[52.5, -20.2], [36, -20.2], [36, 20.2], [52.5, 20.2]]
  - [[52.5, -9.2], [47, -9.2], [47, 9.2], [52.5, 9.2]]
arcs:
  - {centre: [0, 0, 0], radius: 9.15, degrees: [-90, 90]}
  - {centre: [41.5, 0, 0], radius: 9.15, degrees: [127, 233]}
  - {centre: [41.5, 0, 0], radius: 0.12, degrees: [0, 360]}
nets:
  - [[54.5, -3.66, 0], [54.5, 3.66, 0], [54.5, 3.66, 2.44], [54.5, -3.66, 2.44]]
  - [[52.5, -3.66, 2.44], [52.5, 3.66, 2.44], [54.5, 3.66, 2.44], [54.5, -3.66, 2.44]]
frames:
  - [[52.5, -3.66, 0], [52.5, -3.66, 2.44], [52.5, 3.66, 2.44], [52.5, 3.66, 0]]

# Where each side's players stand, from the ball.
attackers: [[-30, -16], [-33, -5], [-32, 7], [-24, 20], [-15, -3], [-11, 12], [-7, -15], [5, -7], [3, 9], [-4, 2]]
defenders: [[9, -13], [10, -4], [11, 3], [8, 12], [2, -9], [3, 4], [-3, 15], [-6, -5], [-14, 5], [-20, -9]]

cameras:
  main: {view: far, follows: ball, at: [0, -62, 24], travels: [0.25, 0], metres_across: 52, aim: 0}
  low: {view: medium, follows: ball, at: [-13, -15, 3.2], travels: [1, 1], metres_across: 13, aim: 1.1}
  team: {view: medium, follows: player, at: [-3, -14, 3.4], travels: [1, 1], metres_across: 7.5, aim: 1.2}
  face: {view: close-up, follows: player, at: [-0.5, -5, 1.5], travels: [1, 1], metres_across: 1.8, aim: 1.62}
  referee: {view: close-up, follows: referee, at: [0.5, -5, 1.5], travels: [1, 1], metres_across: 2.4, aim: 1.75}

# The ball's path is [seconds from the moment, x, y, z]. The player named in the line plays it at `struck`.
# A take is [camera, seconds]; one with a third number is a slow replay from that many seconds off the moment.
moves:
  finish:
    event: goal
    ball: [[-11, 2, -8, 0], [-8, 12, 12, 0], [-5.5, 24, -12, 0], [-3, 34, -15, 0], [-0.6, 42, -2, 0], [0, 53, 2.8, 0.4], [0.3, 54.2, 3, 0]]
    struck: -0.6
    lead: 11
    takes: &goal [[main, 12.6], [face, 3], [team, 3], [low, 6, -2.4], [face, 2]]
  header:
    event: goal
    ball: [[-11, 4, 10, 0], [-8, 16, -6, 0], [-5, 30, 20, 0], [-2.2, 44, 22, 0], [-1.3, 45.5, 10, 5], [-0.4, 47, -2, 1.9], [0, 53, -2.6, 1.2], [0.4, 54.2, -2.8, 0]]
    struck: -0.4
    lead: 11
    takes: *goal
  long_shot:
    event: goal
    ball: [[-11, -6, -14, 0], [-8, 6, -2, 0], [-5.5, 14, 16, 0], [-3, 24, 12, 0], [-1, 30, 3, 0], [-0.5, 42, 0, 2.4], [0, 53, -3, 2.1], [0.5, 54.2, -3, 0]]
    struck: -1
    lead: 11
    takes: *goal
  penalty:
    event: goal
    ball: [[-0.5, 41.5, 0, 0], [0, 53, -2.9, 0.4], [0.3, 54.2, -3, 0]]
    struck: -0.5
    held_back: 35
    lead: 8
    takes: [[face, 2.5], [main, 7.1], [face, 3], [team, 3], [low, 5, -1.8], [face, 2]]
  save:
    event: shot
    ball: [[-10, 0, 12, 0], [-7, 12, -10, 0], [-4, 25, -14, 0], [-0.9, 32, -4, 0], [0, 51.2, 1.6, 1.4], [1, 55, 11, 0]]
    struck: -0.9
    cheered: false
    lead: 10
    takes: [[main, 11.6], [face, 3], [low, 5, -1.8], [team, 2]]
  booking:
    event: yellow_card
    ball: [[-10, -24, 8, 0], [-7.5, -14, -10, 0], [-5, -2, -4, 0], [-3, 6, -12, 0], [-1.5, 10, -17, 0]]
    struck: -3
    cheered: false
    lead: 10
    takes: [[main, 8.6], [referee, 3.4], [low, 4, -4.2], [face, 2]]
