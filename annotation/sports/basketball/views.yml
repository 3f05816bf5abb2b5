# What any court may look like, in OpenCV's 8-bit L*a*b* (grey has a and b at 128): light, from grey to orange.
# The colour of the court in a recording is learnt within these bounds.
lowest: [120, 120, 118]
highest: [250, 155, 175]
tolerance: [35, 8, 12]  # narrow, since skin is close to wood
usual: [205, 136, 150]
