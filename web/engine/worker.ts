// The script of the site's worker.
import { serve } from './serve.ts';

serve();
