import * as z from 'zod';

export const MIN_PASSWORD_LENGTH = 10;

export const password = z.string().min(MIN_PASSWORD_LENGTH).max(200);
