# How the ball is drawn when ball.onnx is fitted.
radius: [1.4, 3.6]  # pixels, in a far view of 360 lines
colours: [[240, 240, 235], [235, 240, 225], [220, 225, 215], [245, 245, 245], [235, 215, 100], [240, 180, 80]]
markings: 0.55  # how much they darken it, at most
at_a_player: 0.35  # of the time
