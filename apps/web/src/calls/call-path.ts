export const callPath = (callId: string) => `/approvals/${callId}`;
