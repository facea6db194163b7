// The script of the package's worker, which also reads pictures.
import { scan } from '../../wasm/scan.ts';
import { serve } from '../engine/serve.ts';

serve({ scan });
