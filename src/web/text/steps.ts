// What a player reads in the menu of a card's steps.

export const who = "Who";
export const forMe = "For me";
export const step = "Step";
export const howMany = "How many";
export const someNumber = "…";
export const someName = "…";
