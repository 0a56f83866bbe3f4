export const feel = {};
