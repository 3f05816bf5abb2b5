# The cup. Every team, player and ground is invented.
# A line with a `move` is filmed; the rest of the game is only in the webcast. `at` is the game clock.

questions: [2 best minutes of the final, all goals by Nico Marlowe, only the penalties, Westmere's goals against Eastvale]

teams:
  Northport:
    code: NOR
    shirt: [214, 40, 50]
    shorts: [245, 245, 245]
    players:
      [Tomas Brandvik, Ellis Corrow, Idris Fenwold, Pavel Ostrin, Jonah Quill, Ruben Sarkany, Milo Tarrant,
       Anders Velde, Nico Marlowe, Kofi Adjeman, Luca Benedal]
  Eastvale:
    code: EAS
    shirt: [40, 96, 214]
    shorts: [20, 30, 70]
    players:
      [Oskar Lindqvar, Dario Pellin, Hugo Ravenel, Sami Okoro, Felix Dunmore, Yuri Kastel, Bram Holloway,
       Teo Valdane, Rafa Ilunde, Emil Sorrel, Joss Whitlock]
  Westmere:
    code: WES
    shirt: [245, 245, 240]
    shorts: [30, 30, 36]
    players:
      [Caleb Norrin, Matteo Grisane, Arlo Penhale, Viktor Dravec, Omar Selwyn, Finn Galbrey, Isak Thorne,
       Remy Castellan, Zane Ferrow, Leon Abarra, Piet Vandal]
  Harbour Herons:
    code: HER
    shirt: [250, 250, 250]
    shorts: [16, 140, 150]
    players: [Darnell Voss, Andre Kimbrel, Tyrese Oakden, Marcus Delane, Bo Lindgard]
  Summit Foxes:
    code: FOX
    shirt: [96, 44, 160]
    shorts: [96, 44, 160]
    players: [Jalen Prewitt, Cole Ashgrove, Malik Stroud, Devin Larkin, Otis Renner]

games:
  - name: semi-final
    sport: soccer
    arena: pitch
    home: Northport
    away: Westmere
    facts:
      Competition: Lantern Cup
      Stage: Semi-final
      Date: 13 May 2025
      Venue: Quayside Park
      Attendance: "18,204"
      Referee: Alma Torvik
    lines:
      - {period: 1, at: "0:00", text: The first half is under way.}
      - {period: 1, at: "6:20", text: "Corner to Westmere, conceded by Pavel Ostrin."}
      - {period: 1, at: "17:32", move: finish, by: Nico Marlowe, points: 1,
         text: "Goal! Nico Marlowe (Northport) scores with a low right-footed shot from inside the box. Assisted by Kofi Adjeman."}
      - {period: 1, at: "29:10", text: "Foul by Finn Galbrey (Westmere) near the halfway line."}
      - {period: 1, at: "38:28", move: header, by: Zane Ferrow, points: 1,
         text: "Goal! Zane Ferrow (Westmere) scores with a header from six yards. Assisted by Isak Thorne."}
      - {period: 2, at: "45:00", text: The second half is under way.}
      - {period: 2, at: "57:45", text: "Leon Abarra (Westmere) is caught offside."}
      - {period: 2, at: "76:34", move: penalty, by: Nico Marlowe, points: 1,
         text: "Goal! Nico Marlowe (Northport) converts the penalty with his right foot, into the bottom corner."}
      - {period: 2, at: "84:05", text: "Yellow card for Viktor Dravec (Westmere)."}
      - {period: 2, at: "89:50", text: Full time. Northport are through.}

  - name: final
    sport: soccer
    arena: pitch
    home: Northport
    away: Eastvale
    facts:
      Competition: Lantern Cup
      Stage: Final
      Date: 17 May 2025
      Venue: Beacon Field
      Attendance: "31,560"
      Referee: Ines Calloway
    lines:
      - {period: 1, at: "0:00", text: The first half is under way.}
      - {period: 1, at: "4:40", text: "Foul by Sami Okoro (Eastvale) in midfield."}
      - {period: 1, at: "11:26", move: header, by: Rafa Ilunde, points: 1,
         text: "Goal! Rafa Ilunde (Eastvale) scores with a header at the far post. Assisted by Teo Valdane."}
      - {period: 1, at: "19:15", text: "Corner to Northport, conceded by Hugo Ravenel."}
      - {period: 1, at: "24:31", move: save, by: Kofi Adjeman,
         text: "Kofi Adjeman (Northport) has a left-footed shot from outside the box saved by Oskar Lindqvar."}
      - {period: 1, at: "35:29", move: penalty, by: Nico Marlowe, points: 1,
         text: "Goal! Nico Marlowe (Northport) converts the penalty with his right foot, sending the keeper the wrong way."}
      - {period: 1, at: "41:50", text: "Emil Sorrel (Eastvale) is caught offside."}
      - {period: 2, at: "45:00", text: The second half is under way.}
      - {period: 2, at: "53:24", move: booking, by: Yuri Kastel,
         text: "Yellow card for Yuri Kastel (Eastvale), who came in late."}
      - {period: 2, at: "61:33", move: long_shot, by: Luca Benedal, points: 1,
         text: "Goal! Luca Benedal (Northport) scores with a left-footed shot from outside the box, into the top corner."}
      - {period: 2, at: "68:12", text: "Corner to Eastvale, conceded by Ellis Corrow."}
      - {period: 2, at: "73:27", move: penalty, by: Emil Sorrel, points: 1,
         text: "Goal! Emil Sorrel (Eastvale) converts the penalty with his left foot."}
      - {period: 2, at: "80:40", text: "Foul by Jonah Quill (Northport) on the wing."}
      - {period: 2, at: "88:30", move: finish, by: Nico Marlowe, points: 1,
         text: "Goal! Nico Marlowe (Northport) scores with a right-footed shot from inside the box. Assisted by Milo Tarrant."}
      - {period: 2, at: "89:58", text: Full time. Northport lift the cup.}

  # Only its recording is written, under a name such as a recorder gives.
  - name: Eastvale v Westmere 2025-05-10
    has_webcast: false
    sport: soccer
    arena: pitch
    home: Eastvale
    away: Westmere
    facts: {Competition: Lantern Cup}
    lines:
      - {period: 1, at: "21:14", move: header, by: Zane Ferrow, points: 1, text: "Goal! Zane Ferrow (Westmere) scores with a header."}
      - {period: 2, at: "89:25", move: finish, by: Rafa Ilunde, points: 1, text: "Goal! Rafa Ilunde (Eastvale) scores with a low shot."}

  - name: basketball
    sport: basketball
    arena: court
    home: Harbour Herons
    away: Summit Foxes
    facts:
      Competition: Lantern Hoops
      Date: 15 May 2025
      Venue: The Ropewalk
      Attendance: "4,120"
    lines:
      - {period: 1, at: "11:21", by: Jalen Prewitt, points: 2, text: Jalen Prewitt makes a driving layup}
      - {period: 1, at: "9:02", by: Darnell Voss, points: 3, text: Darnell Voss makes a 24-foot three-pointer}
      - {period: 1, at: "6:44", by: Malik Stroud, text: Malik Stroud misses a 15-foot jumper}
      - {period: 1, at: "6:41", by: Bo Lindgard, text: Bo Lindgard defensive rebound}
      - {period: 1, at: "3:18", by: Otis Renner, points: 2, text: Otis Renner makes a dunk}
      - {period: 2, at: "10:05", by: Andre Kimbrel, points: 2, text: Andre Kimbrel makes a 17-foot jumper}
      - {period: 2, at: "7:37", by: Cole Ashgrove, points: 3, text: Cole Ashgrove makes a 25-foot three-pointer}
      - {period: 2, at: "4:12", by: Marcus Delane, points: 2, text: Marcus Delane makes a layup}
      - {period: 2, at: "1:09", by: Devin Larkin, points: 2, text: Devin Larkin makes a 12-foot jumper}
      - {period: 3, at: "9:48", by: Tyrese Oakden, points: 3, text: Tyrese Oakden makes a 23-foot three-pointer}
      - {period: 3, at: "6:26", by: Malik Stroud, points: 2, text: Malik Stroud makes a layup}
      - {period: 3, at: "2:53", by: Bo Lindgard, points: 2, text: Bo Lindgard makes a dunk}
      - {period: 4, at: "8:14", by: Jalen Prewitt, points: 3, move: three,
         text: Jalen Prewitt makes a 25-foot three-pointer}
      - {period: 4, at: "5:36", by: Marcus Delane, points: 2, move: dunk, text: Marcus Delane makes a dunk}
      - {period: 4, at: "3:25", by: Devin Larkin, points: 2, move: layup, text: Devin Larkin makes a driving layup}
      - {period: 4, at: "1:22", by: Darnell Voss, points: 3, move: three,
         text: Darnell Voss makes a 26-foot three-pointer}
      - {period: 4, at: "0:00", text: End of the fourth quarter}
