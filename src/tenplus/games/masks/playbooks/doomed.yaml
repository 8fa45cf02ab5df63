playbooks:
  doomed:
    name: The Doomed
    about: >-
      Your powers will be the end of you. Before that day there is an enemy to bring down, and a world worth the
      trouble.
    names: [Vesper, Hourglass, Wick, Eclipse, Requiem, Half-Life, Omen, Last Light]
    looks:
      Eyes: [hunted, burning, hollow, unflinching]
      Clothes: [easy to overlook, hospital issue, government issue, made for your condition]
      Costume: [none, made for your condition, life support, funereal, a sealed suit]
    stats: {danger: 1, freak: 1, savior: 1, superior: -1, mundane: 0}
    ask:
      abilities: {some_of: Your abilities, among: catalogue.ability where it.group == 'Doomed', min: 1, max: 3}
      story_1: {text: How did you find out that you are doomed?, into: backstory, optional: true}
      story_2: {text: How did you come by your sanctuary?, into: backstory, optional: true}
      story_3: {text: What sets you against your nemesis?, into: backstory, optional: true}
      story_4: {text: Which non-teammate do you need in order to beat them?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight: {text: The team's first win was dearly bought. What did it cost?, into: backstory, optional: true}
    do: {call: start-with-influence, with: {teammates: 2}}
    bonds:
      - ___ has heard the whole truth about your doom from you.
      - While there is still time, you hope for a kiss from ___.
    advances:
      borrowed-move: {text: A move of another playbook, times: 3, do: {call: borrowed-move}}
      clear-doomsign:
        text: Erase a doomsign, and lose its move until you take it again
        if: moves where it.group == 'Doomsigns'
        do:
          - ask: {doomsign: {one_of: Which doomsign?, among: moves where it.group == 'Doomsigns'}}
          - {remove: doomsign, from: moves}
      burn: {text: "The Nova's Burn, with three flares", do: {add: [burn], to: moves}}
      change-playbook:
        text: "After five advances: face your doom as you choose, and change playbooks if you live"
        if: count(advances) >= 5
        do:
          - {offer: "{you} survives", by: gm, either: fate, do: {call: change-playbook, for: you}}
          - {offer: "{you} perishes", by: gm, either: fate, do: {call: perish, for: you}}
      retire:
        text: "After five advances: spend what time you have as one of the city's paragons"
        if: count(advances) >= 5
        do: [{set: fate, to: paragon}, {set: shelved, to: true}]
    moves:
      doom:
        name: Doom
        group: Extras
        starting: true
        learnable: false
        trigger: When you do what hastens your doom
        text: >-
          Mark your doom track. At five it empties, and you take a doomsign. With none left to take, your doom
          arrives.
        sheet:
          doom_track: {min: 0, max: 5, show: boxes, label: Doom track}
          doom_causes: {type: list, label: What hastens it}
        ask:
          doom_causes:
            some_of: What hastens your doom?
            choices: [Pushing yourself too hard, Harming the innocent, Meeting danger on your own, Scaring those you love,
                      Being merciful, Speaking of it freely]
            min: 2
            max: 2
          doomsign: {one_of: Your first doomsign, among: all_moves where it.group == 'Doomsigns', into: moves}
        do: &mark-doom {add: 1, to: doom_track}
        triggers:
          doom-fills: {when: doom_track >= 5, do: [{set: doom_track, to: 0}, call: take-doomsign]}

      nemesis:
        name: Nemesis
        group: Extras
        starting: true
        learnable: false
        trigger: When a session ends
        text: >-
          A mighty enemy stands for your doom. If you came closer to beating them, mark potential. If not, mark your
          doom track.
        at: session-end
        sheet:
          nemesis: {type: person}
        ask:
          nemesis: {one_of: Who is your nemesis?, among: npcs, write_in: true, optional: true}
        inputs:
          progress: {yes_no: You came closer to beating your nemesis}
        do: {if: progress, do: {add: 1, to: potential}, else: *mark-doom}

      sanctuary:
        name: Sanctuary
        group: Extras
        starting: true
        learnable: false
        trigger: When you turn to your sanctuary for the answer to a problem
        text: Say what you are after. The GM names from one to four things that it will take.
        sheet:
          sanctuary_features: {type: list, label: Features}
          sanctuary_downsides: {type: list, label: Downsides}
        ask:
          sanctuary_features:
            some_of: Your sanctuary's features
            choices: [A helper, Traps and locks, Rare books, Old relics, A teleportal, A containment cell, A mighty computer,
                      A workshop, A room for meditation, A store of power, A power amplifier, An infirmary, Food and the arts]
            min: 3
            max: 3
          sanctuary_downsides:
            some_of: Its downsides
            choices: [Hard to reach, A magnet for danger, No secret, Easy to break or meddle with, Bound up with your doom]
            min: 2
            max: 2
        do:
          - by: gm
            ask:
              needed:
                some_of: What will it take?
                choices:
                  task: Something must be done first
                  help: Someone must help
                  risk: It puts you and the team in danger
                  lesser: Only a weak and shaky version is possible
                  doom: A mark on your doom track
                  obtain: Something must be fetched
                min: 1
                max: 4
          - {offer: "Go ahead: mark your doom track", if: needed has 'doom' and moves has 'doom', do: *mark-doom}

      dark-visions:
        name: Dark Visions
        group: Doomsigns
        learnable: false
        trigger: When you call up a vision of what is before you
        text: Mark your doom track. Once you have seen it, the GM gives a true answer to one question.
        do: *mark-doom

      burning-bright:
        name: Burning Bright
        group: Doomsigns
        learnable: false
        trigger: When you force your sanctuary to deliver
        text: Mark your doom track, and skip one of the things that the GM said it would take.
        do: *mark-doom

      bolstered:
        name: Bolstered
        group: Doomsigns
        learnable: false
        trigger: When your doom lends you years that you will never have
        text: Mark your doom track, and make one adult move once.
        inputs:
          adult_move: {one_of: Which adult move?, among: all_moves where it.group == 'Adult moves'}
        do: [allow: adult_move, *mark-doom]

      infinite-powers:
        name: Infinite Powers
        group: Doomsigns
        learnable: false
        trigger: When you reach for a power that is not yours
        text: Mark your doom track, and use any playbook's ability once.
        inputs:
          ability: {one_of: Which ability?, among: catalogue.ability - abilities, optional: true}
        do: *mark-doom

      portal:
        name: Portal
        group: Doomsigns
        learnable: false
        trigger: When you step through to someone
        text: Mark your doom track, and you are in their scene.
        target: To whom?
        do: *mark-doom

      your-doom-arrives:
        name: Your Doom Arrives
        group: Extras
        learnable: false
        trigger: When your last doomsign is marked, and the time has come
        text: By the end of this session or the next, you face your doom and die. Nothing can prevent it.
        confirm: Does your hero perish now? They will leave play.
        do: {call: perish}

      doomed-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: They gain Influence over you. Spend 1 Team, and erase one mark from your doom track.
        house: [No Team is spent if the pool or your track is empty.]
        target: With whom?
        do:
          - call: give-influence
          - if: table.team > 0 and doom_track > 0
            do: [{remove: 1, from: table.team}, {remove: 1, from: doom_track}]

      doomed-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          They gain Influence over you. Ask whether they truly believe that you can be saved. On a yes, erase a mark of doom or
          mark potential. On a no, mark doom or a condition.
        target: Whom?
        do:
          - call: give-influence
          - {by: target, ask: {agrees: {yes_no: "Do you truly believe that {you} can be saved?"}}}
          - choose: 1
        options:
          potential: {text: Mark potential, if: agrees, do: {add: 1, to: potential}}
          relief:
            text: Erase a mark from your doom track
            if: agrees and doom_track > 0
            do: {remove: 1, from: doom_track}
          condition: {text: Mark a condition, if: not agrees, do: {call: mark-condition}}
          doom: {text: Mark your doom track, if: not agrees, do: *mark-doom}

      doomed-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you see that you have nothing left to fear
        text: Nothing here can be worse than what awaits you, so nothing is beyond you. Afterwards, take a doomsign.
        costs: {moments_of_truth: 1}
        do: [call: moment-of-truth, call: take-doomsign]

procedures:
  take-doomsign:
    do:
      - let: {untaken: (all_moves where it.group == 'Doomsigns') - moves}
      - if: untaken
        do: {keep: true, ask: {doomsign: {one_of: Take a doomsign, among: untaken, auto: true, into: moves}}}
        else:
          if: not moves has 'your-doom-arrives'
          do:
            - {add: [your-doom-arrives], to: moves}
            - {owe: your-doom-arrives, reason: by the end of this session or the next}

  perish:
    do: [{set: fate, to: perished}, {set: shelved, to: true}]

catalogue:
  ability:
    body-transmutation: {name: Body transmutation, group: Doomed}
    psychic-constructs: {name: Psychic constructs, group: Doomed}
    memory-manipulation: {name: Memory manipulation, group: Doomed}
    telekinesis: {name: Telekinesis, group: Doomed}
    strength-and-speed: {name: Superhuman speed and strength, group: Doomed}
    vitality-absorption: {name: Vitality absorption, group: Doomed}

ready_made:
  wick:
    name: Wick
    about: Each miracle burns a little more of her away, and the thing that lit her wants its flame back.
    answers: {playbook: doomed, look_1: burning, look_2: easy to overlook, look_3: funereal,
              raised: freak, real_name: Imogen Adeyemi, abilities: [psychic-constructs, vitality-absorption],
              doom_causes: [Pushing yourself too hard, Meeting danger on your own], doomsign: dark-visions, nemesis: The Chandler,
              sanctuary_features: [Rare books, Old relics, A room for meditation],
              sanctuary_downsides: [Hard to reach, Bound up with your doom]}
