import { required } from '../../errors';
import type { PlanOptions } from '../../fixes/plan';
import { onlyRestates } from '../../flows/causes';
import { causeFromFlows } from '../../flows/ids';
import { ANSWERS_STEP, CANNOT_TELL, entryTo, type Route } from '../../flows/questions';
import type { SymptomDef } from '../../flows/schema';
import { overlay } from '../../flows/variables';
import { Haystack } from '../../logs/phrase';
import type { Observation } from '../check';
import type { DiagnoseOptions } from '../diagnosis';
import type { Background } from '../history';
import { accountOf } from '../model/account';
import { walkQuestions } from '../question-machine';
import { type Answer, isFirmRoot, type Question } from '../report';
import { resultVariables } from '../walk';
import { answerTo } from './answer';
import { quoteAnswer, ruleOut } from './deciding';
import type { Dialogue } from './dialogue';
import type { Examined, Focus } from './focus';
import { presentQuestion } from './present';
import { podFor, questionVariables, variablesWithoutNode } from './variables';

/** The pod that the questions are about, and the values for their commands. */
export async function subjectOf(
  { about, unnamed }: Focus,
  symptom: SymptomDef | undefined,
  options: DiagnoseOptions,
  background?: Background,
) {
  const { flows, source, shell = 'bash', inputs } = options;
  const { examiner, result } = about;
  await examiner.gather(symptom?.corroborates ?? []);
  const { context } = result;
  const pod = unnamed && !context.target.asked ? undefined : podFor(context, symptom);
  const own = unnamed ? variablesWithoutNode(context, pod) : questionVariables(context, pod);
  const variables = overlay(own, {
    ...(symptom && resultVariables(examiner.judge(result.path))),
    ...(!unnamed && background?.variables(context.target.name)),
    ...source.variables,
  });
  const planning: PlanOptions = { flows, variables, evidence: context.evidence, shell, inputs };
  return { planning, pod: pod?.pod };
}

/** The cause at the end of a path. An answer of "I can't tell" on the way leaves it only possible. */
function concluded({ result }: Examined, route: Route, answers: Answer[], { outputs = {} }: Dialogue): Observation[] {
  const { flows } = result.context;
  const cause = causeFromFlows(required(route.cause));
  const definition = required(flows.causes[cause]);
  const isGuess =
    route.confidence === 'possible' || onlyRestates(definition) || answers.some(({ value }) => value === CANNOT_TELL);
  // Every answer was read from the text that the user brought. They have looked at nothing yet.
  const isSaid = answers.every(({ id, by }) => by === 'output' && !Object.hasOwn(outputs, id));
  const decided = result.findings.filter(
    (finding) =>
      !(isGuess || isSaid) &&
      finding.role === 'root' &&
      !isFirmRoot(finding) &&
      answers.some(({ id }) => flows.questions[id]?.decides?.includes(finding.cause)),
  );
  const observation: Observation = {
    cause,
    step: ANSWERS_STEP,
    role: definition.step === ANSWERS_STEP ? definition.role : 'root',
    owner: definition.owner ?? flows.steps[definition.step]?.owner,
    confidence: isGuess || isSaid ? 'possible' : 'likely',
    isSaid,
    evidence: [...answers.map(quoteAnswer), ...decided.flatMap(({ evidence }) => evidence)],
  };
  return [
    observation,
    ...decided.filter((finding) => finding.cause !== cause).map((finding) => ruleOut(finding.cause)),
  ];
}

/** Goes down the tree from one question, as far as there are answers. */
export async function interview(
  about: Examined,
  first: string,
  planning: PlanOptions,
  dialogue: Dialogue,
): Promise<{ answers: Answer[]; observations: Observation[]; open?: Question }> {
  const { flows, variables } = planning;
  let text: Haystack | undefined;
  const sources = {
    variables,
    dialogue,
    questions: flows.questions,
    pasted: () => (text ??= new Haystack(accountOf(about.result.context).present)),
  };
  const { answers, conclusion, open } = walkQuestions(flows, {
    first: entryTo(flows, first),
    variables,
    answerTo: (id) => answerTo(id, required(flows.questions[id]), sources),
  });
  if (!open) return { answers, observations: concluded(about, required(conclusion), answers, dialogue) };
  return { answers, observations: [], open: await presentQuestion(open, required(flows.questions[open]), planning) };
}
