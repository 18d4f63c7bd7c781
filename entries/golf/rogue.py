def f(m,w,t=0,*P):
 for q in P or[m.index('@')]:
  c=m[q];Q={k for k in range(len(m))if-2<k%w-q%w<2>k//w-q//w>-2}
  if all('#'!=c<'%'>m[k]for k in Q&{*P}):m[q]='#';t+=f(m,w,c=='$',*Q)
 return t