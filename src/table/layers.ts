/** What lies above what. A card adds its depth in the pile, so the layers leave room for two decks. */
export const LAYERS = { slots: 0, resting: 100, flying: 300, carried: 500 } as const;
