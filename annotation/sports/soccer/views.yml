# What any pitch may look like, in OpenCV's 8-bit L*a*b* (grey has a and b at 128).
# The colour of the pitch in a recording is learnt within these bounds.
lowest: [30, 60, 130]
highest: [235, 122, 200]
tolerance: [70, 14, 18]  # wide in lightness, for sun and shade
usual: [130, 104, 165]
