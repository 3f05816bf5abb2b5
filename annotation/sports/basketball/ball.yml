# How the ball is drawn when ball.onnx is fitted.
radius: [3, 7]  # pixels, in a far view of 360 lines
colours: [[190, 100, 60], [165, 85, 55], [150, 80, 55], [205, 110, 70], [135, 85, 45], [180, 90, 70], [130, 65, 45],
          [125, 70, 60], [150, 90, 80], [110, 75, 40], [125, 95, 70]]
markings: 0.35  # how much they darken it, at most
at_a_player: 0.7  # of the time
