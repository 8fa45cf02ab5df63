# Shifting, raising and locking Labels.
sheet:
  locked: {type: list, of: stats, label: Locked Labels, about: A locked Label never changes again.}

procedures:
  shift-labels:
    tool: Shift Labels
    inputs:
      up: {one_of: Which Label goes up?, among: stats}
      down: {one_of: Which goes down?, among: stats}
    do:
      - if: npc or not (up and down) or up == down or locked has up or locked has down
        do: "{you}'s Labels stay as they are."
        else:
          - if: you[up] >= 3 or you[down] <= -2
            do:
              - "That Label can go no further. Neither moves, and {you} marks a condition of the GM's choice."
              - {call: mark-condition, with: {chooser: gm}}
            else:
              - {add: 1, to: "you[up]"}
              - {remove: 1, from: "you[down]"}

  choose-shift:
    inputs:
      rising: {one_of: "The Label that goes up, if the move names it", among: stats, optional: true}
      chooser: {one_of: Who chooses, among: everyone + gm, optional: true}
    do:
      - by: chooser or you
        label: "Shift {you}'s Labels"
        ask:
          up: {one_of: Which Label goes up?, among: stats - locked, if: not rising}
          down: {one_of: Which goes down?, among: stats - locked - up - rising, if: not locked has rising}
      - {call: shift-labels, with: {up: up or rising, down: down}}

  raise-label:
    do:
      - ask:
          raised: {one_of: Add +1 to which Label?, among: "(stats - locked) where you[it] < 3"}
      - {add: 1, to: "you[raised]"}

  lock-label:
    do:
      - ask:
          lock: {one_of: Lock which Label for good?, among: stats - locked}
      - {add: lock, to: locked}

  swap-labels:
    inputs:
      one: {one_of: One Label, among: stats}
      other: {one_of: The other, among: stats}
    do:
      - let: {was: "you[one]"}
      - {set: "you[one]", to: "you[other]"}
      - {set: "you[other]", to: was}

  # Each Label is asked whose old number it takes, so the numbers can only change places.
  rearrange-labels:
    do:
      - let: {free: stats - locked}
      - label: "Now: Danger {danger}, Freak {freak}, Savior {savior}, Superior {superior}, Mundane {mundane}"
        ask:
          to_danger: {one_of: Danger takes the number of, among: free, if: free has 'danger', auto: true}
          to_freak: {one_of: Freak takes the number of, among: free - to_danger, if: free has 'freak', auto: true}
          to_savior:
            {one_of: Savior takes the number of, among: free - to_danger - to_freak, if: free has 'savior', auto: true}
          to_superior:
            one_of: Superior takes the number of
            among: free - to_danger - to_freak - to_savior
            if: free has 'superior'
            auto: true
      - let:
          to_mundane: first(free - to_danger - to_freak - to_savior - to_superior)
          new_danger: you[to_danger or 'danger']
          new_freak: you[to_freak or 'freak']
          new_savior: you[to_savior or 'savior']
          new_superior: you[to_superior or 'superior']
          new_mundane: you[to_mundane or 'mundane']
      - {set: danger, to: new_danger}
      - {set: freak, to: new_freak}
      - {set: savior, to: new_savior}
      - {set: superior, to: new_superior}
      - {set: mundane, to: new_mundane}
