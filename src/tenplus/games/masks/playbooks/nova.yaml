playbooks:
  nova:
    name: The Nova
    about: There is almost nothing that you cannot do. One slip, and someone else pays for it.
    names: [Corona, Tempest, Zenith, Fathom, Wildfire, Singularity, Hex, Aurora]
    looks:
      Skin: [lit from within, like glass or stone, covered in signs, ordinary]
      Clothes: [on trend, everyday, buttoned up, all black]
      Costume: [bright, like a uniform, out of legend, out of a dream, none]
    stats: {danger: 1, freak: 2, savior: 0, superior: 0, mundane: -1}
    ask:
      ability:
        one_of: What is the root of your power?
        among: catalogue.ability where it.group == 'Nova'
        into: abilities
      demeanor:
        one_of: How do you come across?
        choices:
          happy: "All smiles: three teammates have Influence over you"
          guarded: "Shut tight: one teammate does"
      story_1: {text: When did your powers first show?, into: backstory, optional: true}
      story_2: {text: Whom did they first harm by accident?, into: backstory, optional: true}
      story_3: {text: Which non-teammate is teaching you control?, into: backstory, optional: true}
      story_4: {text: Why not give them up?, into: backstory, optional: true}
      story_5: {text: What is the team to you?, into: backstory, optional: true}
      first_fight:
        text: "The team's first fight left a place in ruins. Where, and what was lost?"
        into: backstory
        optional: true
    do: {call: start-with-influence, with: {teammates: 3 if demeanor == 'happy' else 1}}
    bonds:
      - When the pressure builds, you go and find ___.
      - Your powers got away from you once, and ___ was hurt.
    advances:
      own-move:
        text: Another flare
        times: 2
        do:
          keep: true
          ask: {new_move: {one_of: Which flare?, among: (all_moves where it.group == 'Flares') - moves, into: moves}}
      borrowed-move: {text: A move of another playbook, times: 3, do: {call: borrowed-move}}
    moves:
      burn:
        name: Burn
        group: Extras
        starting: true
        learnable: false
        trigger: When you gather your power
        text: Add 1 for each condition that you have marked. Burn pays for flares, and is gone when the scene ends.
        house: [Gathering power again adds to the burn that you have.]
        sheet:
          burn: {min: 0, resets: scene}
        ask:
          flares:
            some_of: Your flares
            among: all_moves where it.group == 'Flares'
            min: 4 if playbook == 'nova' else 3
            max: 4 if playbook == 'nova' else 3
            into: moves
        roll:
          modifiers: [{label: Conditions, plus: count(conditions)}]
        results:
          hit: [Gain 3 burn., {add: 3, to: burn}]
          7-9: [Mark a condition., call: mark-condition]
          6-: ["Gain 2 burn, and mark three conditions.", {add: 2, to: burn}, {call: mark-conditions, with: {needed: 3}}]

      reality-storm:
        name: Reality Storm
        group: Flares
        learnable: false
        like: directly-engage-a-threat
        trigger: When you engage a threat with a blast of raw power
        text: Spend 1 burn, and roll Freak. Things that you did not aim at get wrecked, unless you spend 1 more.
        costs: {burn: 1}
        target: Who or what?
        inputs:
          contained: {yes_no: Spend 1 more burn to spare your surroundings, if: burn >= 2}
        do: {if: contained, do: {remove: 1, from: burn}, else: The GM says what else gets wrecked.}
        roll: freak

      shielding:
        name: Shielding
        group: Flares
        learnable: false
        like: defend
        trigger: When you throw a field of force around someone else
        text: Spend 1 burn, and Defend them with Freak.
        costs: {burn: 1}
        target: Whom do you protect?
        roll: freak
        changes:
          - moves: [defend-against-a-teammate]
            if: burn >= 1
            when: you spend 1 burn on a shield
            stat: freak
            after: {remove: 1, from: burn}

      constructs:
        name: Constructs
        group: Flares
        learnable: false
        trigger: When you make an object out of nothing
        text: Spend 1 burn. It is no bigger than a person, and lasts for the scene. For 1 more, it moves by itself.
        costs: {burn: 1}
        do: {offer: Spend 1 more burn to animate it, if: burn >= 1, do: {call: spend-more-burn}}

      moat:
        name: Moat
        group: Flares
        learnable: false
        trigger: When you raise a barrier
        text: >-
          Spend 1 burn. It keeps threats out while you concentrate. Each time that a mighty foe tests it, the GM may ask
          for 1 more.
        costs: {burn: 1}
        do: {call: keep-moat-up}

      worship:
        name: Worship
        group: Flares
        learnable: false
        trigger: When you make a spectacle of unleashing your powers
        text: Spend 1 burn. Those who see it fall silent, and give you their respect and full attention.
        joins: {when: before, whose: own, moves: [unleash-your-powers]}
        costs: {burn: 1}
        do: Those who see it are struck silent with awe.

      move:
        name: Move
        group: Flares
        learnable: false
        trigger: When you will yourself somewhere else
        text: >-
          Spend 1 burn to be anywhere in the scene, whatever bars or binds you. For 1 more, go anywhere that you
          have ever been.
        costs: {burn: 1}
        do: {offer: Spend 1 more burn to leave the scene, if: burn >= 1, do: {call: spend-more-burn}}

      boost:
        name: Boost
        group: Flares
        learnable: false
        like: spending-team
        trigger: When you pour power into what a teammate has just rolled
        text: Spend 1 burn in place of Team, and their roll has +1.
        joins: {when: after}
        costs: {burn: 1}
        do: {adjust: 1}

      overcharge:
        name: Overcharge
        group: Flares
        learnable: false
        trigger: When you unleash everything that you have
        text: Spend 2 burn. Unleash Your Powers counts as a 10+, with no roll.
        joins: {when: before, whose: own, moves: [unleash-your-powers]}
        costs: {burn: 2}
        do: {band: 10+}

      elemental-awareness:
        name: Elemental Awareness
        group: Flares
        learnable: false
        trigger: When you let your surroundings flood into your mind
        text: It costs 1 burn and a condition. The GM gives a true answer to one question about what is around you.
        costs: {burn: 1}
        do: {call: mark-condition}

      snatch:
        name: Snatch
        group: Flares
        learnable: false
        trigger: When you tear a thing away from someone in sight
        text: Spend 1 burn, and it is yours, if it is no bigger than a person.
        costs: {burn: 1}

      nova-share-a-triumphant-celebration:
        name: Share a Triumphant Celebration
        group: Team
        starting: true
        learnable: false
        trigger: When you celebrate a win with someone
        text: Show them affection, by word or touch. If they say that it means something, you gain Influence over them.
        target: With whom?
        do: {offer: "It means something: {you} gains Influence", by: target, do: {call: take-influence, for: you}}

      nova-share-a-vulnerability:
        name: Share a Vulnerability
        group: Team
        starting: true
        learnable: false
        trigger: When you let someone see a weakness of yours
        text: >-
          Explain how to bring you down, should they ever need to. They gain Influence over you, and you clear a
          condition.
        target: Whom?
        do: [call: give-influence, call: clear-condition]

      nova-moment-of-truth:
        name: Moment of Truth
        group: Moment of Truth
        starting: true
        learnable: false
        trigger: When you finally see how the world fits together
        text: >-
          For now, reality does whatever you wish, and it is easy. There will be consequences, but gods do not think
          of those.
        costs: {moments_of_truth: 1}
        do: {call: moment-of-truth}

procedures:
  spend-more-burn:
    do:
      - {stop: There is no burn left for that., if: burn < 1}
      - {remove: 1, from: burn}

  # The button comes back after each press, since a barrier can be tested many times.
  keep-moat-up:
    do: {offer: Spend 1 more burn to keep it up, do: [call: spend-more-burn, call: keep-moat-up]}

catalogue:
  ability:
    biokinesis: {name: Biokinesis, group: Nova}
    cosmic-energies: {name: Cosmic energies, group: Nova}
    elemental-mastery: {name: Control of the elements, group: Nova}
    gravity-manipulation: {name: Gravity manipulation, group: Nova}
    sorcery: {name: Sorcery, group: Nova}
    mind-over-matter: {name: Telepathy and telekinesis, group: Nova}

ready_made:
  fathom:
    name: Fathom
    about: Things grow heavy when they are upset. The school gym is still four feet lower than it was.
    answers: {playbook: nova, look_1: covered in signs, look_2: all black, look_3: none,
              raised: savior, real_name: Sam Whitehorse, ability: gravity-manipulation, demeanor: guarded,
              flares: [reality-storm, shielding, boost, overcharge]}
