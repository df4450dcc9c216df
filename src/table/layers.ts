/** What lies above what. A card adds its depth in the pile, so the layers leave room for a whole deck. */
export const LAYERS = { slots: 0, resting: 100, scrim: 200, raised: 300, flying: 400, carried: 500 } as const;
