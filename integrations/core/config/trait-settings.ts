export const traitSettings = {};
