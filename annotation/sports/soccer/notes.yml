# The words of a coach's notes. The fields are described in annotation/webcast/notes/words.py.
kinds:
  - {say: "goal kick, goal kicks, goal line, goal side, back post, near post, far post, ball over"}
  - {say: "disallowed, ruled out, no goal", type: var, tags: [overturned]}
  - {say: "own goal, og", type: goal, tags: [own_goal]}
  - {say: "second yellow, 2nd yellow", type: red_card, tags: [second_yellow]}
  - {say: "red card, red, sent off, rc", type: red_card}
  - {say: "yellow card, yellow, booked, booking, yc, caution", type: yellow_card}
  - {say: "save, saves, saved by, stop, tips, tipped, parries, denies", type: shot, tags: [saved], role: goalkeeper}
  - {say: saved, type: shot, tags: [saved]}
  - {say: "woodwork, bar, crossbar, post", type: shot, tags: [missed, woodwork]}
  - {say: "wide, over, header over, header wide, miss, misses, missed, off target", type: shot, tags: [missed], needs: [shot]}
  - {say: "goal, goals, score, scores, scored, makes it, taps in, tap in, slots, nets, heads in, finish, finishes, equaliser, equalizer, equalise, equalize, equalises, equalizes, in the net, winner, ⚽", type: goal}
  - {say: "shot, shots, shoots, sot, shot on goal, chance, effort, attempt, header over, header wide, miss, misses, missed", type: shot}
  - {say: "penalty, pen, pk", type: penalty_awarded}
  - {say: "corner, corners, ck", type: corner}
  - {say: "free kick, freekick, fk", type: free_kick}
  - {say: "foul, fouls", type: foul}
  - {say: handball, type: foul, tags: [handball]}
  - {say: "offside, offsides, offs", type: offside}
  - {say: "substitution, sub, subs, on for, replaces", type: substitution}
  - {say: "concede, conceded", type: goal}  # unless it is a penalty or a corner that was
details:
  header: header, heads, headed
  penalty: pen, penalty, pk
  free_kick: free kick, freekick, fk
  from_corner: corner
  left_foot: left foot
  right_foot: right foot
  blocked: blocked
near_miss: shot
