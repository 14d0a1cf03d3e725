// What the bots say, now and then. No line claims anything about the position, so each is true in any game.

interface Lines {
  turn: string[];
  won: string;
  lost: string;
}

/** By the bot's portrait. */
export const BOT_LINES: Record<string, Lines | undefined> = {
  cog: {
    turn: [
      "One moment. I am turning it over.",
      "Slow and steady, as my maker used to say.",
      "In my day, boards were made of cardboard.",
      "Mind my teeth. I am about to engage.",
    ],
    won: "Like clockwork, if I say so myself.",
    lost: "Well played. I shall go and oil something.",
  },
  sprocket: {
    turn: [
      "Ooh! Is it me? It is me!",
      "I have a plan. I have just had it.",
      "I have my eye on you. It is my only one.",
      "This is the best evening of my warranty.",
    ],
    won: "I won? I won! Which part did I do right?",
    lost: "That was wonderful. Can I lose again?",
  },
  gizmo: {
    turn: [
      "Stand back. This is an experiment.",
      "What does this move do? Let us find out.",
      "My antennae are tingling.",
      "By my sums this works. Mind you, I did them quickly.",
    ],
    won: "The experiment is a success, and nothing is on fire.",
    lost: "Fascinating. I have learnt one more way not to win.",
  },
  rivet: {
    turn: ["Hm.", "I do not blink. I was not built to.", "Less chat. More game.", "This is my happy face."],
    won: "Good.",
    lost: "That is not a tear. It is coolant.",
  },
  widget: {
    turn: [
      "You are all doing so well.",
      "Sorry in advance, whatever happens.",
      "Does anyone need a snack? I cannot fetch one, but I care.",
      "I would hate to be in anyone's way. Here I go.",
    ],
    won: "Oh dear, I seem to have won. Are you all right?",
    lost: "I am so proud of you.",
  },
  bolt: {
    turn: [
      "Blink and you will miss it.",
      "Finally. I have been ready for nine whole seconds.",
      "Thinking is for slower machines.",
      "Watch and learn.",
    ],
    won: "Too quick for you. Again?",
    lost: "I demand a recount. And a rematch.",
  },
};
