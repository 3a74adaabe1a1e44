/** Made-up questions from the sample owners, in three languages. */
export const SAMPLE_QUESTIONS = [
  { ownerId: "priya", question: "What did lantern-1 earn?" },
  { ownerId: "priya", question: "Which units do I have?" },
  { ownerId: "tobias", question: "Wie ist die Abrechnung für orchard-7?" },
  { ownerId: "marisol", question: "¿Cuál es el total del extracto de quay-3?" },
];
